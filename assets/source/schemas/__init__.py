"""The JSON Schemas of `scenarios/schemas/`. Run `python -m assets.source.schemas` to write them again."""
