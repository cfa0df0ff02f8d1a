// This machine's headers will do for the other architecture, since both have the same sizes of
// types. Only those that this folder replaces ask which one it is.
#define __WORDSIZE 64
