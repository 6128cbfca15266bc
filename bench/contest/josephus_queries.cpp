// CSES 2164, Josephus Queries: who leaves on turn k of n, when every second one leaves.
#include <iostream>

static long long leaver(long long n, long long k) {
    if (n == 1) return 1;
    if (2 * k <= n) return 2 * k;
    if (n % 2 == 0) return 2 * leaver(n / 2, k - n / 2) - 1;
    if (2 * k == n + 1) return 1;
    return 2 * leaver(n / 2, k - (n + 1) / 2) + 1;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int queries;
    std::cin >> queries;
    for (long long n, k; queries-- && std::cin >> n >> k;) std::cout << leaver(n, k) << '\n';
}
