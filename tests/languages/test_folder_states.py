"""Within one command a folder of headers is looked at once, and a file every time."""

from judge.model.dependencies import Dependencies, FolderStates


def test_only_a_folder_is_remembered(tmp_path):
    header = tmp_path / "header"
    header.write_text("old")
    on_folder, on_file = Dependencies.on([tmp_path]), Dependencies.on([header])
    states = FolderStates()
    assert on_folder.hold(states) and on_file.hold(states)
    header.write_text("newer")
    assert on_folder.hold(states) and not on_file.hold(states)
    assert not on_folder.hold(FolderStates())
