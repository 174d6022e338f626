"""Decks: each is a game with its words, pictures, sounds and colours, read from a folder."""
