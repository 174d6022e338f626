"""The barn itself: what joins the rules to the devices.

The project's words:

    piece, face        a figure or a card, with a suit and a kind; what all its copies look like
    deck, catalogue    a game with its words and pictures; all the decks and activities of a barn
    activity, pastime  a pastime or a kind of practice; an activity that is only for fun
    target, check      a kind that is being taught; a practice that does not teach
    door, seat         where the piece in play stands; a player's place, from 1
    move, fact         what a player does; each thing that came of it
    ruling, refusal    the engine's yes, with the new state; its no
    hidden, counted    the barn knows nothing of a hand, or only its size. It may also be known.
    guess, credit      by the box: whether a game seems to be on; the barn's right to correct
    untold, let be     a move that is worked out from the next piece; a misfit that was left
    tag, visit         a piece's sticker; one tag's time in the reader's range
    mode, aside        what is in charge of the barn; a mode that goes back to another
    effect             what a mode asks for: a signal to hear or see, or a change to remember
    entry, record      one stored step of a game; all of its steps
    line, phrase       a kind of thing to say; one with its values filled in
    clip, take         a phrase or a sound by its name; one wording of it
    request, answer    what a page or a script asks; done, or declined
    try, mark, cue     one go at a target; whether it was right; the help that it had
    sitting            one game or one practice, in the report
"""
