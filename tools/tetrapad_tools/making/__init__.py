"""Files for making a real set: laser cutting, 3D printing and paper. Every length is in millimetres."""
