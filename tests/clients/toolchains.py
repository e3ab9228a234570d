"""How each client is generated, as examples/README.md says, and built with a program of ours."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from tests.support.programs import ROOT, missing, need
from tests.support.service import environment

HERE = Path(__file__).parent


def run(folder, *command, **variables):
    """What a command prints. It must succeed."""
    tools = [Path(sys.executable).parent, ROOT / "node_modules/.bin", os.environ["PATH"]]
    variables |= {"PATH": os.pathsep.join(map(str, tools)), "no_proxy": "127.0.0.1"}
    # These runs are too short for Java's optimising compiler to pay.
    variables |= {"JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1"}
    done = subprocess.run(
        command, cwd=folder, env=environment(**variables), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-6000:]
    return done.stdout


def _existing(path):
    return path if Path(path).exists() else missing(path)


def _python(folder):
    return ["env", "PYTHONPATH=client", sys.executable, "play.py"]


def _typescript(folder, *options):
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    strict = ["--strict", "--target", "es2022", "--module", "nodenext", "--types", "node"]
    run(folder, need("tsc"), *strict, *options, "--outDir", "dist", "play.ts")
    return [need("node"), "dist/play.js"]


def _openapi_typescript(folder):
    (folder / "package.json").write_text('{"type": "module"}')
    return _typescript(folder, "--noUncheckedIndexedAccess")


def _go(folder):
    """Without modules, so that the one dependency can be Debian's."""
    _existing("/usr/share/gocode/src/gopkg.in/validator.v2")
    settings = {"GO111MODULE": "off", "GOPATH": "/usr/share/gocode", "CGO_ENABLED": "0"}
    run(folder, need("go"), "build", "-gcflags=-N -l", "play.go", **settings)
    return [folder / "play"]


def _java(folder):
    """Without Maven: the generator's own jar holds Jackson, and Debian has the annotations."""
    jars = [
        files("openapi_generator_cli") / "openapi-generator.jar",
        _existing("/usr/share/java/geronimo-annotation-1.3-spec.jar"),
    ]
    path = os.pathsep.join(map(str, jars))
    sources = [*folder.glob("client/src/main/**/*.java"), *HERE.glob("jackson_nullable/*.java")]
    run(folder, need("javac"), "-proc:none", "-cp", path, "-d", "classes", "Play.java", *sources)
    return [need("java"), "-cp", f"classes{os.pathsep}{path}", "Play"]


def _csharp(folder):
    """Without NuGet: ASP.NET Core has every dependency but Polly, which one optional file uses."""
    dotnet = need("dotnet")
    home = Path(dotnet).resolve().parent
    compiler = max(home.glob("sdk/*/Roslyn/bincore/csc.dll"))
    libraries = [f"-r:{library}" for library in home.glob("packs/*.App.Ref/*/ref/*/*.dll")]
    libraries += [f"-analyzer:{tool}" for tool in home.glob("packs/**/*Expressions.Generator.dll")]
    sources = set(folder.glob("client/src/Org.OpenAPITools/**/*.cs"))
    sources -= set(folder.glob("client/**/IHttpClientBuilderExtensions.cs"))
    options = ["-nologo", "-warn:0", "-nullable:enable", "-define:NET", "-out:Play.dll"]
    settings = {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
    run(folder, dotnet, compiler, *options, *libraries, "Play.cs", *sources, **settings)
    (folder / "Play.runtimeconfig.json").write_text(
        '{"runtimeOptions": {"rollForward": "LatestMajor",'
        ' "framework": {"name": "Microsoft.AspNetCore.App", "version": "10.0.0"},'
        ' "configProperties": {"System.Globalization.Invariant": true}}}'
    )
    return [dotnet, "Play.dll"]


class Toolchain(NamedTuple):
    # Writes the client. $DOCUMENT is the address of the served document.
    command: str
    program: str
    # Compiles the program with the client, and gives the command that runs it.
    build: Callable[[Path], list]
    needs: tuple[str, ...] = ()

    def generate(self, folder, document):
        for program in self.needs:
            need(program)
        run(folder, *shlex.split(self.command.replace("$DOCUMENT", document)))


def _generator(options, program, build, *needs):
    command = f'openapi-generator-cli generate -i "$DOCUMENT" -o client -g {options}'
    return Toolchain(command, program, build, ("java", *needs))


TOOLCHAINS = {
    "python": _generator("python", "play.py", _python),
    "typescript-fetch": _generator("typescript-fetch", "play.ts", _typescript, "tsc"),
    "go": _generator("go", "play.go", _go, "go"),
    "java": _generator("java --library native", "Play.java", _java),
    "csharp": _generator("csharp", "Play.cs", _csharp, "dotnet"),
    "openapi-python-client": Toolchain(
        'openapi-python-client generate --url "$DOCUMENT" --output-path client', "play.py", _python
    ),
    "openapi-typescript": Toolchain(
        'openapi-typescript "$DOCUMENT" --output api.d.ts', "play.ts", _openapi_typescript, ("tsc",)
    ),
}
