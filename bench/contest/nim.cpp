// CSES 1730, Nim Game I: t tests, each a count and its heaps.
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int tests;
    std::cin >> tests;
    for (int n; tests-- && std::cin >> n;) {
        int sum = 0;
        for (int heap; n-- && std::cin >> heap;) sum ^= heap;
        std::cout << (sum ? "first\n" : "second\n");
    }
}
