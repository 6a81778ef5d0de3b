"""Install the pinned toolchain into .conda/, then build, preview, check, test or time the book."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (all of this file must parse on Python 3.8)
    sys.exit(f"This needs Python 3.11 or later, but it is running on {sys.version.split()[0]}.")

import tomllib

ROOT = Path(__file__).resolve().parent
PREFIX = ROOT / ".conda"
PREVIOUS = ROOT / ".conda-previous"
STAMP = PREFIX / "installed.json"
LOG = ROOT / ".cache/set-up.log"
WINDOWS = os.name == "nt"
PYTHON = PREFIX / ("python.exe" if WINDOWS else "bin/python")
MANIFESTS = ["environment.yml", "environment-test.yml"]
REQUIREMENTS = "requirements.txt"
INSTALLER_NEEDS = ["py-rattler==0.30.0", "pyyaml==6.0.5"]
COMMANDS = {
    "site": "build the book into _site/",
    "preview": "serve the book with live reload",
    "check": "build, then check the book's sums, exercises and text",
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


def pins(*, for_tests: bool) -> str:
    """What decides the toolchain. Comments and the linters' settings are no part of it."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    names = [REQUIREMENTS, *MANIFESTS[: 1 + for_tests]]
    texts = [(ROOT / name).read_text(encoding="utf-8") for name in names]
    listed = [re.sub(r"(^|\s)#.*", "", text).split() for text in texts]
    python = [project["project"][key] for key in ("dependencies", "optional-dependencies")]
    return json.dumps([str(ROOT), listed, python, project["tool"]["hatch"]], sort_keys=True)


def step(purpose: str, advice: str, *command: str | Path) -> None:
    """Run one step of the set-up, which fails in one line. The rest of its words go to the log."""
    with LOG.open("ab") as log:
        env = toolchain_environment()
        done = subprocess.run(command, cwd=ROOT, env=env, stdout=log, stderr=log, check=False)
    if done.returncode:
        sys.exit(f"Set-up could not {purpose}. {advice} The details are in .cache/{LOG.name}.")


def install(*, for_tests: bool) -> None:
    """A conda prefix can't be built elsewhere and moved in, so the old one waits to one side."""
    LOG.parent.mkdir(exist_ok=True)
    LOG.write_bytes(b"")
    installer = ROOT / ".cache/installer"
    python = installer / ("Scripts/python.exe" if WINDOWS else "bin/python")
    pip = ["-m", "pip", "install"]
    ask_pip = "Check your connection, pip's index-url and the pinned versions."
    ask_conda = "Check your connection, conda's channel_alias and the pinned versions."
    venv = [sys.executable, "-m", "venv", "--clear", str(installer)]
    step("make a virtual environment", "Install Python's venv module.", *venv)
    step("download its installer", ask_pip, python, *pip, *INSTALLER_NEEDS)
    if PREFIX.exists():
        PREFIX.rename(PREVIOUS)
    conda = ["src/costbook/install_conda.py", str(PREFIX), *MANIFESTS[: 1 + for_tests]]
    step("install Quarto, Node and Python", ask_conda, python, *conda)
    if for_tests:  # First and apart, so that an author's version of pandas wins over the tests'.
        step("install the tests' packages", ask_pip, PYTHON, *pip, "--editable", ".[book,test]")
    book = ["--editable", ".[book]", "--requirement", REQUIREMENTS]
    step(f"install the book's packages and those in {REQUIREMENTS}", ask_pip, PYTHON, *pip, *book)
    STAMP.write_text(pins(for_tests=for_tests), encoding="utf-8")


def keep_one_toolchain() -> None:
    """The new one if it was finished, and otherwise the one that it was to replace."""
    if STAMP.exists():
        shutil.rmtree(PREVIOUS, ignore_errors=True)
    elif PREVIOUS.exists():
        shutil.rmtree(PREFIX, ignore_errors=True)
        PREVIOUS.rename(PREFIX)


def set_up(*, for_tests: bool) -> None:
    """Install the toolchain, unless its stamp shows that the one wanted is there."""
    keep_one_toolchain()  # The last set-up may have been killed.
    installed = STAMP.read_text(encoding="utf-8") if STAMP.exists() else ""
    if installed in (pins(for_tests=for_tests), pins(for_tests=True)):
        return
    print("Installing the toolchain into .conda/. This takes a few minutes.", flush=True)
    try:
        install(for_tests=for_tests)
    finally:
        keep_one_toolchain()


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
    if args.command == "site":
        call("quarto", "render", *args.rest)
        print("To read it: python -m http.server -d _site, then open http://localhost:8000")
    elif args.command == "preview":
        call("quarto", "preview", *args.rest)
    elif args.command == "check":
        call("quarto", "render", *args.rest)
        # The conftest.py above that folder needs the tests' own packages.
        call(PYTHON, "-m", "pytest", "tests/content", "--confcutdir=tests/content")
    elif args.command == "test":
        call("quarto", "render")
        call(PYTHON, "-m", "pytest", "-n", "auto", "--dist", "loadfile", *args.rest)
    elif args.command == "bench":
        call(PYTHON, "tests/benchmark.py", *args.rest)
    else:
        call(*args.rest)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
