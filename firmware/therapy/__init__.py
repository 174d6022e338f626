"""Speech therapy, which is an addition to the toy. Nothing that plays UNO Moo imports it."""
