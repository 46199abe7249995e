// What the generated `main` uses to call the solution.
#pragma once
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <new>

#include "codec.hpp"
#include "runtime.hpp"

namespace judge_ {

// Becomes the type of the solution's parameter, if that is from `Least` to `Most` lists deep.
template <int Least, int Most> class Argument {
public:
    explicit Argument(Text& at) {
        Overhead overhead(input.is_long);
        skip_separators(at);
        text = at;
        skip_value(at);
    }

    template <class T, class Plain = std::remove_const_t<T>, int Depth = Codec<Plain>::depth,
              std::enable_if_t<Least <= Depth && Depth <= Most, int> = 0>
    operator T&() {
        Overhead overhead(input.is_long);
        Text at = text;
        Plain* converted = new Plain(Codec<Plain>::read(at));
        keep(converted, [](void* kept) { delete static_cast<Plain*>(kept); });
        value = converted;
        write = [](void* changed) { judge_::write_value(*static_cast<Plain*>(changed)); };
        return *converted;
    }

    void offer_as_first_tree() const {
        if (!input.first_tree) input.first_tree = text;
    }

    void write_back() const {
        Overhead overhead(input.is_long);
        writes_nodes_by_value = false;
        write(value);
    }

private:
    Text text;
    void* value = nullptr;
    void (*write)(void*) = nullptr;
};

template <class T> void write_answer(const T& answer, bool are_nodes_by_value) {
    Overhead overhead(!std::is_arithmetic_v<T>);
    writes_nodes_by_value = are_nodes_by_value;
    judge_::write_value(answer);
}

// This is the hidden integer about which the solution asks the problem's oracle.
inline long long secret = 0;

inline void skip_argument(Text& at) {
    skip_separators(at);
    skip_value(at);
}

inline void read_secret(Text& at) {
    skip_separators(at);
    secret = read_integer(at);
}

inline void flush_prints() { std::cout.flush(); }

// Holds the solution's object on the heap, since it may have a huge member, and with zeros in
// whatever it leaves unset.
template <class T> class Instance {
public:
    template <class... Arguments> explicit Instance(Arguments&... arguments) {
        room = std::calloc(1, sizeof(T) + alignof(T));
        if (!room) throw std::bad_alloc();
        size_t padding = -reinterpret_cast<std::uintptr_t>(room) % alignof(T);
        void* place = static_cast<char*>(room) + padding;
        // `new T()` would write the zeros again, and so make every page resident.
        if constexpr (sizeof...(arguments) == 0) object = ::new (place) T;
        else object = ::new (place) T(arguments...);
    }

    ~Instance() {
        object->~T();
        std::free(room);
    }

    T* operator->() const { return object; }

private:
    void* room;
    T* object;
};

}  // namespace judge_
