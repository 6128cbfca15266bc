# Reads a count and a ring, and prints how many openings win. Each variable adds one slip.
function max(a, b) { return a > b ? a : b }
function min(a, b) { return a < b ? a : b }

# The first player's margin on what is left, from `left` to `right`.
function margin(left, right, mine,    a, b) {
    if (left > right) return 0
    a = (mine ? 1 : -1) * odd[left] + margin(left + 1, right, !mine)
    b = (mine ? 1 : -1) * odd[right] + margin(left, right - 1, !mine)
    if (mine || cooperative) return max(a, b)
    if (greedy) return odd[left] >= odd[right] ? a : b
    return min(a, b)
}

NR == 2 {
    for (i = 1; i <= NF; i++) odd[i] = odd[i + NF] = $i % 2
    for (i = 1; i <= NF; i++) wins += odd[i] + margin(i + 1, i + NF - 1, 0) > (draw_wins ? -1 : 0)
    print wins
}
