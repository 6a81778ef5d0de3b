"""Publish the licence of everything that the site ships."""

from costbook.pipeline.paths import NODE_MODULES, ROOT, SITE, read_json, write


def publish(packages: list[str]) -> None:
    texts = [(ROOT / name).read_text(encoding="utf-8") for name in ("LICENSE", "NOTICES.md")]
    for name in packages:
        folder = NODE_MODULES / name
        about = read_json(folder / "package.json")
        files = sorted(path for path in folder.iterdir() if path.name.upper().startswith("LICEN"))
        licence = "\n".join(path.read_text(encoding="utf-8") for path in files)
        texts.append(f"{name} {about['version']} ({about['license']})\n\n{licence}")
    write(SITE / "notices.txt", f"\n\n{'=' * 72}\n\n".join(texts))
