import json

from .documents import FOLDER, documents

FOLDER.mkdir(exist_ok=True)
for name, schema in documents().items():
    (FOLDER / name).write_text(json.dumps(schema, indent=1, ensure_ascii=False) + "\n", encoding="utf-8", newline="\n")
