// CSES 1097, Removal Game, in linear time: a peak between two lower numbers acts as one number.
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n;
    std::cin >> n;
    std::vector<long long> row;
    long long total = 0, margin = 0;
    for (long long value; n-- && std::cin >> value;) {
        total += value;
        while (row.size() >= 2 && row.back() >= value && row.back() >= row[row.size() - 2]) {
            value += row[row.size() - 2] - row.back();
            row.resize(row.size() - 2);
        }
        row.push_back(value);
    }
    for (int left = 0, right = int(row.size()) - 1, sign = 1; left <= right; sign = -sign)
        margin += sign * (row[left] >= row[right] ? row[left++] : row[right--]);
    std::cout << (total + margin) / 2 << '\n';
}
