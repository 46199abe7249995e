// A streak's profit is the difference of two prefix sums, so subtract the lowest earlier one.
//
// The sums reach 2 * 10^14, which no int holds. Time: O(N). Memory: O(1).

#include <algorithm>
#include <climits>
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    int tests;
    std::cin >> tests;
    while (tests--) {
        int days;
        std::cin >> days;
        long long sum = 0, lowest = 0, best = LLONG_MIN;
        while (days--) {
            int profit;
            std::cin >> profit;
            sum += profit;
            best = std::max(best, sum - lowest);
            lowest = std::min(lowest, sum);
        }
        std::cout << best << '\n';
    }
}
