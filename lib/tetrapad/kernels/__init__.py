"""Inner loops, each as plain Python and as native code. `tetrapad.native` picks between them."""
