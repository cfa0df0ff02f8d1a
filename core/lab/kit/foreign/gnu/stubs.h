// See ../bits/wordsize.h.
