"""The design system: gaps, type sizes, colours, and the plain widgets made of them."""
