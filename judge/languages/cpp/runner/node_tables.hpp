// Builds nodes from a table, and writes the nodes of an answer as one.
//
// judge/values/shapes/table.py describes the tables. Each of the `Fields` is a function that returns
// one field of a node by reference, and the type of that field tells the kind of its column.
#pragma once
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <vector>

#include "codec.hpp"
#include "runtime.hpp"

namespace judge_ {

constexpr int NO_NODE = -1;
constexpr int OTHER_NODE = -2;  // A link of the input leads to a node that the solution made.

using Rows = std::unordered_map<const void*, int>;

template <class Node, class... Fields> class NodeTable {
public:
    NodeTable(Node*, Fields... fields) : fields(fields...) {}

    // Returns an argument's node, after building all the nodes if the argument carries them.
    Node* read(Text& at) {
        Overhead overhead(input.is_long);
        skip_separators(at);
        ++at;
        int row = read_integer(at);
        skip_separators(at);
        ++at;
        if (next_item(at)) {
            given.resize(count_items(at));
            for (Node*& node : given) node = new_node();
            std::apply([&](auto... field) { (read_column(at, field), ...); }, fields);
            next_item(at);
        }
        next_item(at);
        return node_at(row);
    }

    // Only what the result leads to is read, since the solution may have deleted other nodes.
    template <class Made> void write(Made* result, bool reports_input) {
        Overhead overhead(true);
        Rows rows, origins;
        std::vector<Made*> nodes;
        auto add = [&](Made* node) {
            if (node && rows.emplace(node, int(nodes.size())).second) nodes.push_back(node);
        };
        add(result);
        for (size_t row = 0; row < nodes.size(); ++row)
            std::apply([&](auto... field) { (follow(field(nodes[row]), add), ...); }, fields);
        for (size_t row = 0; row < given.size(); ++row) origins.emplace(given[row], int(row));

        open_list();
        open_list();
        for (Made* node : nodes) write_signed(origins.count(node) ? origins[node] : NO_NODE);
        close_list();
        write_columns(nodes, rows);
        write_columns(reports_input ? given : std::vector<Node*>(), origins);
        close_list();
    }

private:
    std::tuple<Fields...> fields;
    std::vector<Node*> given;

    // The class may be the file's own, whose constructor may want the value, or every field.
    static Node* new_node() {
        if constexpr (std::is_default_constructible_v<Node>) return new Node();
        else if constexpr (std::is_constructible_v<Node, int>) return new Node(0);
        else return new Node(std::decay_t<std::invoke_result_t<Fields, Node*>>()...);
    }

    Node* node_at(int row) const { return row == NO_NODE ? nullptr : given[row]; }

    template <class Field> void read_column(Text& at, Field field) {
        skip_separators(at);
        ++at;
        for (size_t row = 0; next_item(at); ++row) read_cell(at, field(given[row]));
    }

    template <class Cell> void read_cell(Text& at, Cell& cell) {
        if constexpr (std::is_arithmetic_v<Cell>) cell = read_integer(at);
        else if constexpr (std::is_pointer_v<Cell>) cell = node_at(read_integer(at));
        else for (++at; next_item(at);) cell.push_back(node_at(read_integer(at)));
    }

    template <class Cell, class Add> static void follow(const Cell& cell, Add& add) {
        if constexpr (std::is_pointer_v<Cell>) add(cell);
        else if constexpr (!std::is_arithmetic_v<Cell>) for (auto* node : cell) add(node);
    }

    template <class Made> void write_columns(const std::vector<Made*>& nodes, const Rows& rows) {
        auto write_column = [&](auto field) {
            open_list();
            for (Made* node : nodes) write_cell(field(node), rows);
            close_list();
        };
        open_list();
        std::apply([&](auto... field) { (write_column(field), ...); }, fields);
        close_list();
    }

    template <class Cell> static void write_cell(const Cell& cell, const Rows& rows) {
        if constexpr (std::is_arithmetic_v<Cell>) {
            write_signed(cell);
        } else if constexpr (std::is_pointer_v<Cell>) {
            auto found = rows.find(cell);
            write_signed(!cell ? NO_NODE : found == rows.end() ? OTHER_NODE : found->second);
        } else {
            open_list();
            for (auto* node : cell) write_cell(node, rows);
            close_list();
        }
    }
};

}  // namespace judge_
