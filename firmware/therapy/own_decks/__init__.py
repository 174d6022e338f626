"""Making, changing and passing on a therapist's own decks. `firmware.decks` reads them."""
