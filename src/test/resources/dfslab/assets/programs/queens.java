//@ show
void extend(int row) { //@ enter
  if (row == N) count++; //@ found
  else for (int column = 0; column < N; column++) {
    if (attacked(row, column)) continue; //@ refuse:attacked
    if (offPrefix(row, column)) continue; //@ refuse:prefix if:prefix
    queen[row] = column;
    extend(row + 1);
  }
} //@ leave
