// What a C++ solution has on LeetCode, and the code that calls it.
// All of it comes before the user's file, so that their macros cannot reach it.
#pragma once
#include <bits/stdc++.h>
#include <cassert>

#include "calls.hpp"
#include "node_tables.hpp"

using namespace std;
