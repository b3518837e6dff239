"""Add the command's folder to PATH, or take it off: `user_path.py add|remove user|machine FOLDER`.

NSIS cuts strings at 1,024 characters, and would silently shorten a longer PATH.
"""

import sys
import winreg

assert sys.platform == "win32"
action, scope, folder = sys.argv[1:]
places = {
    "user": (winreg.HKEY_CURRENT_USER, "Environment"),
    "machine": (winreg.HKEY_LOCAL_MACHINE, r"SYSTEM\CurrentControlSet\Control\Session Manager\Environment"),
}
with winreg.CreateKey(*places[scope]) as key:
    try:
        path, kind = winreg.QueryValueEx(key, "Path")
    except FileNotFoundError:
        path, kind = "", winreg.REG_EXPAND_SZ
    entries = [entry for entry in path.split(";") if entry and entry.lower() != folder.lower()]
    if action == "add":
        entries.append(folder)
    winreg.SetValueEx(key, "Path", 0, kind, ";".join(entries))
