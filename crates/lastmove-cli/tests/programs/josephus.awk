# Reads "n step [start]" and prints the survivor. Each variable, when set, adds one slip.
{
    seat = 0
    for (size = 2; size <= $1; size++) seat = (seat + $2 + step_error) % size
    if (NF > 2 && !ignore_start) seat = (seat + $3 - 1) % $1
    print seat + (from_zero ? 0 : 1) + (wrong_from && $1 >= wrong_from)
}
