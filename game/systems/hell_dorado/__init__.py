"""Hell Dorado: dice pools, power tables, ripostes, cones and blasts."""
