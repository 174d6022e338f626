"""The cards, the figures and the tokens on paper."""
