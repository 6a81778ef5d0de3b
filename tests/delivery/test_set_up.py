"""run.py in a folder of its own, with a stand-in toolchain and no host to reach."""

import importlib.util
import os
import shutil
import socket
import subprocess
import sys
from ast import parse

import pytest
import yaml

from costbook.install_conda import conda_settings, mirrored
from costbook.pipeline.paths import ROOT


@pytest.fixture
def run(tmp_path):
    for name in ("run.py", "pyproject.toml", "environment.yml", "environment-test.yml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "requirements.txt").write_text("# None yet\n")
    spec = importlib.util.spec_from_file_location("run", tmp_path / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.PREFIX.mkdir()
    (module.PREFIX / "tool").write_text("works")
    module.STAMP.write_text(module.pins(for_tests=True))
    return module


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_comments_and_linter_settings_reinstall_nothing(run):
    run.install = lambda **_: pytest.fail("It installed again.")
    edit(run.ROOT / "environment.yml", "dependencies:", "# Ours\n\ndependencies: # pinned")
    edit(run.ROOT / "pyproject.toml", "[tool.ruff]", "# A note\n[tool.ruff]\npreview = true")
    run.set_up(for_tests=True)
    run.set_up(for_tests=False)


def test_an_unreachable_index_gives_one_line_and_leaves_the_toolchain(run, closed_port):
    edit(run.ROOT / "environment.yml", "  - pip\n", "  - pip\n  - jq\n")
    env = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    env |= {"PIP_INDEX_URL": closed_port, "PIP_RETRIES": "0", "PIP_CONFIG_FILE": os.devnull}
    command = [sys.executable, run.__file__, "site"]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert "could not download its installer" in line
    assert "py-rattler" in run.LOG.read_text()
    assert (run.PREFIX / "tool").read_text() == "works"


@pytest.mark.parametrize("ending", [SystemExit, KeyboardInterrupt, None])
def test_the_old_toolchain_goes_only_when_the_new_one_is_whole(run, ending):
    def step(purpose, *_):
        if "Quarto" in purpose:
            run.PREFIX.mkdir()
            (run.PREFIX / "tool").write_text("new")
        elif "packages" in purpose and ending:
            raise ending

    run.step = step
    edit(run.ROOT / "pyproject.toml", "book = [", 'book = ["rich==1",')
    if ending:
        with pytest.raises(ending):
            run.set_up(for_tests=False)
    else:
        run.set_up(for_tests=False)
    assert (run.PREFIX / "tool").read_text() == ("works" if ending else "new")
    assert not run.PREVIOUS.exists()


@pytest.mark.parametrize("for_tests", [False, True])
def test_an_added_package_is_installed_last_and_once(run, for_tests):
    commands = []

    def step(_purpose, _advice, *command):
        run.PREFIX.mkdir(exist_ok=True)
        commands.append(command)

    run.step = step
    (run.ROOT / "requirements.txt").write_text("pandas==3.0.0\n")
    for _ in range(2):
        run.set_up(for_tests=for_tests)
    assert [command for command in commands if "requirements.txt" in command] == commands[-1:]
    assert ".[book]" in commands[-1]


def test_conda_follows_the_same_list():
    pip = yaml.safe_load((ROOT / "environment.yml").read_bytes())["dependencies"][-1]["pip"]
    assert "--requirement requirements.txt" in pip


def test_publishing_waits_for_the_check_alone():
    job = yaml.safe_load((ROOT / ".github/workflows/publish.yml").read_bytes())["jobs"]["publish"]
    assert "needs" not in job
    assert "python run.py check" in [step.get("run") for step in job["steps"]]


def test_a_killed_set_up_is_undone_by_the_next(run):
    run.install = lambda **_: pytest.fail("It installed again.")
    run.PREFIX.rename(run.PREVIOUS)
    run.PREFIX.mkdir()
    run.set_up(for_tests=False)
    assert (run.PREFIX / "tool").read_text() == "works"


def test_an_old_python_is_told_so():
    source = (ROOT / "run.py").read_text("utf-8")
    parse(source, feature_version=(3, 8))
    pretend = "import sys; sys.version_info = (3, 9); exec(sys.stdin.read())"
    done = subprocess.run(
        [sys.executable, "-c", pretend], input=source, capture_output=True, encoding="utf-8"
    )
    (line,) = done.stderr.splitlines()
    assert "needs Python 3.11 or later" in line


@pytest.mark.parametrize(
    "setting",
    [
        "channel_alias: https://example.org/conda/",
        "custom_channels: {conda-forge: https://example.org/conda}",
        "mirrored_channels: {conda-forge: [https://example.org/conda/conda-forge]}",
    ],
)
def test_a_mirror_is_read_from_condarc(tmp_path, monkeypatch, setting):
    (tmp_path / "condarc").write_text(setting)
    monkeypatch.setattr("costbook.install_conda.CONDARC", [])
    monkeypatch.setenv("CONDARC", str(tmp_path / "condarc"))
    monkeypatch.delenv("CONDA_CHANNEL_ALIAS", raising=False)
    assert mirrored("conda-forge", conda_settings()) == "https://example.org/conda/conda-forge"
    assert mirrored("conda-forge", {}) == "conda-forge"


def test_the_mirror_is_the_host_that_is_asked(tmp_path, closed_port):
    (tmp_path / "condarc").write_text(f"mirrored_channels: {{conda-forge: [{closed_port}/mine]}}")
    done = subprocess.run(
        [sys.executable, "src/costbook/install_conda.py", tmp_path / "prefix", "environment.yml"],
        cwd=ROOT,
        env={**os.environ, "CONDARC": str(tmp_path / "condarc")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert f"{closed_port}/mine" in line
