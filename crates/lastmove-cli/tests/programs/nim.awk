# Reads two heaps of misere nim and prints the winner. `normal` adds the slip.
{ print (($1 != $2) != (!normal && $1 <= 1 && $2 <= 1) ? "Alice" : "Bob") }
