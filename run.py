"""Install the pinned toolchain into .conda/, then build, preview, test or time the book."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PREFIX = ROOT / ".conda"
WINDOWS = os.name == "nt"
PYTHON = PREFIX / ("python.exe" if WINDOWS else "bin/python")
INSTALLER_NEEDS = ["py-rattler==0.30.0", "pyyaml==6.0.5"]
COMMANDS = {
    "site": "build the book into _site/",
    "preview": "serve the book with live reload",
    "test": "build, then run the linters, type checkers and tests",
    "bench": "time the pages, the package and the build",
    "exec": "run any command with the toolchain on PATH",
}


def toolchain_environment() -> dict[str, str]:
    """What `conda activate` would set, read without a shell: the scripts don't quote paths."""
    folders = ["", "Library/bin", "Scripts", "bin"] if WINDOWS else ["bin"]
    env = dict(os.environ, CONDA_PREFIX=str(PREFIX), QUARTO_PYTHON=str(PYTHON), PYTHONUTF8="1")
    env["PATH"] = os.pathsep.join([*(str(PREFIX / name) for name in folders), env["PATH"]])
    assignment = re.compile(
        r'^\s*@?(?:export|set) "?((?:QUARTO|DENO)_\w+)=(.*?)"?\s*$', re.I | re.M
    )
    for script in PREFIX.glob(f"etc/conda/activate.d/*.{'bat' if WINDOWS else 'sh'}"):
        for name, value in assignment.findall(script.read_text(encoding="utf-8")):
            env[name] = os.path.normpath(value)
    return env


def call(program: str | Path, *arguments: str | Path) -> None:
    env = toolchain_environment()
    found = shutil.which(program, path=env["PATH"])
    if found is None:
        sys.exit(f"{program} was not found. Delete .conda/ to install the toolchain afresh.")
    if status := subprocess.run([found, *arguments], cwd=ROOT, env=env, check=False).returncode:
        print(f"Stopped: {Path(program).name} {' '.join(map(str, arguments))}", file=sys.stderr)
        sys.exit(status)


def set_up(*, for_tests: bool) -> None:
    """Install whatever is missing. A stamp of the manifests makes the second call instant."""
    manifests = ["environment.yml", "environment-test.yml", "pyproject.toml"]
    pins = str(ROOT) + "".join((ROOT / name).read_text(encoding="utf-8") for name in manifests)
    stamp = PREFIX / "installed.txt"
    installed = stamp.read_text(encoding="utf-8") if stamp.exists() else ""
    for_tests = for_tests or installed.endswith("with tests")
    wanted = pins + ("with tests" if for_tests else "")
    if installed.startswith(wanted):
        return
    print("Installing the toolchain into .conda/ ...", flush=True)
    if not installed.startswith(pins):
        shutil.rmtree(PREFIX, ignore_errors=True)
    installer = ROOT / ".cache" / "installer"
    venv.create(installer, with_pip=True, clear=True, symlinks=not WINDOWS)
    python = installer / ("Scripts/python.exe" if WINDOWS else "bin/python")
    call(python, "-m", "pip", "install", "--quiet", *INSTALLER_NEEDS)
    call(python, "src/costbook/install_conda.py", PREFIX, *manifests[: 2 if for_tests else 1])
    call(PYTHON, "-m", "pip", "install", "-qe", ".[book,test]" if for_tests else ".[book]")
    stamp.write_text(wanted, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(f"{name:8} {purpose}" for name, purpose in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=COMMANDS)
    parser.add_argument("rest", nargs=argparse.REMAINDER, help="passed on to the tool")
    args = parser.parse_args()
    if args.command == "exec" and not args.rest:
        parser.error("exec needs a command, such as: exec quarto render")
    set_up(for_tests=args.command in ("test", "bench"))
    match args.command:
        case "site":
            call("quarto", "render", *args.rest)
            print("To read it: python -m http.server -d _site, then open http://localhost:8000")
        case "preview":
            call("quarto", "preview", *args.rest)
        case "test":
            call("quarto", "render")
            call(PYTHON, "-m", "pytest", *args.rest)
        case "bench":
            call(PYTHON, "tests/benchmark.py", *args.rest)
        case "exec":
            call(*args.rest)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
