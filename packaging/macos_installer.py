"""macOS on Apple silicon: an .app in a .dmg. Other systems can lay the app out, but not finish it."""

import os
import plistlib
import sys
import sysconfig
from pathlib import Path

from bundle import BUILD, BUNDLE, HERE, MACOS_MINIMUM, PYTHON, VERSION, announce, assemble, fresh, output, run
from icon import save_icon

IDENTIFIER = "org.stress-tutor.StressTutor"
ENTITLEMENTS = {
    "com.apple.security.device.audio-input": True,
    # PortAudio calls back into Python through code that cffi writes while running.
    "com.apple.security.cs.allow-unsigned-executable-memory": True,
    # Ad hoc signatures carry no team for the libraries to match.
    "com.apple.security.cs.disable-library-validation": True,
}
_MACH_O = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


def info() -> dict[str, object]:
    types = {f"{IDENTIFIER}.{kind['extension']}": kind for kind in BUNDLE["file_types"]}
    return {
        "CFBundleName": "Stress Tutor",
        "CFBundleIdentifier": IDENTIFIER,
        "CFBundleExecutable": "stress-tutor",
        "CFBundleIconFile": "stress-tutor.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleVersion": VERSION,
        "CFBundleShortVersionString": VERSION,
        "LSMinimumSystemVersion": MACOS_MINIMUM,
        "LSApplicationCategoryType": "public.app-category.education",
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
        "NSMicrophoneUsageDescription": "Stress Tutor listens to you to show which syllables you stress. "
        "Your recordings stay on this Mac.",
        "CFBundleDocumentTypes": [
            {"LSItemContentTypes": list(types), "CFBundleTypeRole": "Viewer", "LSHandlerRank": "Owner"}
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": identifier,
                "UTTypeDescription": f"Stress Tutor {kind['name']}",
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {"public.filename-extension": [kind["extension"]]},
            }
            for identifier, kind in types.items()
        ],
    }


def compile_launcher(contents: Path) -> None:
    run(
        *("cc", "-O2", "-arch", "arm64", f"-mmacosx-version-min={MACOS_MINIMUM}", HERE / "macos/launcher.c"),
        *("-I", sysconfig.get_path("include"), "-L", contents / "Resources/runtime/lib"),
        *(f"-lpython{PYTHON}", "-Wl,-rpath,@executable_path/../Resources/runtime/lib"),
        *("-o", fresh(contents / "MacOS") / "stress-tutor"),
    )


def is_binary(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) in _MACH_O


def sign(app: Path, identity: str) -> None:
    """From the inside out. Apple silicon runs nothing unsigned, so with no identity it is signed ad hoc."""
    entitlements = BUILD / "entitlements.plist"
    entitlements.write_bytes(plistlib.dumps(ENTITLEMENTS))
    options = ["--force", "--options", "runtime", "--entitlements", entitlements, "--sign", identity or "-"]
    binaries = sorted(filter(is_binary, (app / "Contents/Resources").rglob("*")), reverse=True)
    for group in (binaries, [app]):
        run("codesign", *options, *(["--timestamp"] if identity else []), *group)
    run("codesign", "--verify", "--strict", app)


def notarise(image: Path, identity: str) -> None:
    run("codesign", "--timestamp", "--sign", identity, image)
    run("xcrun", "notarytool", "submit", image, "--wait", "--keychain-profile", os.environ["MACOS_NOTARY"])
    run("xcrun", "stapler", "staple", image)


def main() -> None:
    stage = fresh(BUILD / "macos")
    app = stage / "Stress Tutor.app"
    contents = app / "Contents"
    assemble("macos", contents / "Resources")
    save_icon(contents / "Resources/stress-tutor.icns")
    (contents / "Info.plist").write_bytes(plistlib.dumps(info()))
    if sys.platform != "darwin":
        sys.exit(f"Laid out {app}. Its launcher, signature and disk image can be made only on a Mac.")

    compile_launcher(contents)
    identity = os.environ.get("MACOS_IDENTITY", "")
    sign(app, identity)
    (stage / "Applications").symlink_to("/Applications")
    image = output(f"stress-tutor-{VERSION}-macos-arm64.dmg")
    run("hdiutil", "create", "-volname", "Stress Tutor", "-srcfolder", stage, "-format", "ULMO", image)
    if identity and os.environ.get("MACOS_NOTARY"):
        notarise(image, identity)
    announce(image)


if __name__ == "__main__":
    main()
