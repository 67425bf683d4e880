"""The pictures of the felt, cards, chips and seats."""
