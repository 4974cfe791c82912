"""Plays a game at random, and checks that it keeps the promises that screens, bots and records rely on."""
