"""The barn and its figures as solids: to print in 3D, to measure and to draw."""
