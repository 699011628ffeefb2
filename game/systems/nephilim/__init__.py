"""Nephilim Légende: d100 manoeuvres and defences, firearms, and wound boxes."""
