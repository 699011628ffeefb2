"""The calculator: two sheets and a situation, their odds, and a round played step by step."""
