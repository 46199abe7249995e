"""Solutions whose costs are known, for the tests and the benchmark of `judge profile`."""

PROBLEM = """
signature: "work(nums: list[int]) -> int"
limits: {time: 2s, memory: 256MB}
constraints: ["1 <= nums.length <= 10^5", "0 <= nums[i] <= 10^9"]
"""
CASES = "- {name: small, input: [[1, 2, 3]], expected: 0}"

POWERS = {
    1: """
def work(nums):
    total = 0
    for a in nums:
        total ^= a % 7
    return 0
""",
    2: """
def work(nums):
    total = 0
    for a in nums:
        for b in nums:
            total ^= a < b
    return 0
""",
    3: """
def work(nums):
    total = 0
    for a in nums:
        for b in nums:
            for c in nums:
                total ^= a < b < c
    return 0
""",
}

# Each is quick on small or random inputs.
CLASSICS = {
    "two-sum": (
        """
signature: "twoSum(nums: list[int], target: int) -> list[int]"
constraints: ["2 <= nums.length <= 10^4", "-10^9 <= nums[i], target <= 10^9"]
""",
        """
def twoSum(nums, target):
    for i in range(len(nums)):
        for j in range(i + 1, len(nums)):
            if nums[i] + nums[j] == target:
                return [i, j]
    return []
""",
    ),
    "quicksort": (
        """
signature: "sortArray(nums: list[int]) -> None"
constraints: ["1 <= nums.length <= 5 * 10^4", "-5 * 10^4 <= nums[i] <= 5 * 10^4"]
""",
        """
def sortArray(nums):
    spans = [(0, len(nums) - 1)]
    while spans:
        low, high = spans.pop()
        if low < high:
            last = low
            for at in range(low + 1, high + 1):
                if nums[at] < nums[low]:
                    last += 1
                    nums[last], nums[at] = nums[at], nums[last]
            nums[low], nums[last] = nums[last], nums[low]
            spans += (low, last - 1), (last + 1, high)
""",
    ),
    "substring": (
        """
signature: "find(haystack: str, needle: str) -> int"
constraints:
  - 1 <= haystack.length, needle.length <= 5 * 10^4
  - haystack and needle consist of lowercase English letters
""",
        """
def find(haystack, needle):
    for start in range(len(haystack) - len(needle) + 1):
        at = 0
        while at < len(needle) and haystack[start + at] == needle[at]:
            at += 1
        if at == len(needle):
            return start
    return -1
""",
    ),
}
