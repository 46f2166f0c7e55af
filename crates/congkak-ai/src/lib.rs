//! A Congkak solver and five levels of opponent.
