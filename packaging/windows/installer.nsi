; Installs for this user or, with /ALLUSERS, for everyone. Nothing here touches a learner's data.
; windows_installer.py defines VERSION, SOURCE, OUTPUT, PYTHON_DLL, FILE_TYPES and, to sign, SIGN.
Target amd64-unicode
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinMessages.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\StressTutor"
!define WINDOW "$INSTDIR\runtime\pythonw.exe"
!define ARGUMENTS "-I -X utf8 -m tutor"
!define ICON "$INSTDIR\stress-tutor.ico"

Name "Stress Tutor"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib
BrandingText "Stress Tutor ${VERSION}"
!ifdef SIGN
    !uninstfinalize 'sh "${SIGN}" "%1"' = 0
!endif

Var Scope ; "user" or "machine"

!define MUI_ICON "${SOURCE}/stress-tutor.ico"
!define MUI_UNICON "${SOURCE}/stress-tutor.ico"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_FINISHPAGE_RUN_PARAMETERS "${ARGUMENTS}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Kept)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE SpanishInternational

LangString Kept ${LANG_ENGLISH} "Stress Tutor will be removed. Your recordings and progress will be kept."
LangString Kept ${LANG_SPANISHINTERNATIONAL} "Se quitará Stress Tutor. Tus grabaciones y tu progreso se conservarán."
LangString Kept ${LANG_SIMPCHINESE} "即将卸载 Stress Tutor。你的录音和学习记录会保留。"
LangString Running ${LANG_ENGLISH} "Stress Tutor is open. Close it, then try again."
LangString Running ${LANG_SPANISHINTERNATIONAL} "Stress Tutor está abierto. Ciérralo e inténtalo de nuevo."
LangString Running ${LANG_SIMPCHINESE} "Stress Tutor 正在运行。请先关闭，再重试。"
LangString Occupied ${LANG_ENGLISH} "$INSTDIR holds other files. Choose an empty folder."
LangString Occupied ${LANG_SPANISHINTERNATIONAL} "$INSTDIR contiene otros archivos. Elige una carpeta vacía."
LangString Occupied ${LANG_SIMPCHINESE} "$INSTDIR 中已有其他文件。请选择一个空文件夹。"
LangString NotAdministrator ${LANG_ENGLISH} "To change Stress Tutor for all users, run this as an administrator."
LangString NotAdministrator ${LANG_SPANISHINTERNATIONAL} "Para cambiar Stress Tutor para todos los usuarios, ejecuta esto como administrador."
LangString NotAdministrator ${LANG_SIMPCHINESE} "要为所有用户安装或卸载 Stress Tutor，请以管理员身份运行。"

!macro Refuse MESSAGE
    MessageBox MB_OK|MB_ICONSTOP "${MESSAGE}" /SD IDOK
    SetErrorLevel 2
    Abort
!macroend

; A running program's library cannot be opened for writing.
!macro RefuseIfRunning
    ${If} ${FileExists} "$INSTDIR\runtime\${PYTHON_DLL}"
        ClearErrors
        FileOpen $0 "$INSTDIR\runtime\${PYTHON_DLL}" a
        ${If} ${Errors}
            !insertmacro Refuse "$(Running)"
        ${EndIf}
        FileClose $0
    ${EndIf}
!macroend

!macro UserPath ACTION
    ExecWait '"${WINDOW}" -I "$INSTDIR\runtime\user_path.py" ${ACTION} $Scope "$INSTDIR\bin"'
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

!macro RemoveProgram
    RMDir /r "$INSTDIR\runtime"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\bin\stress-tutor.exe"
    RMDir "$INSTDIR\bin"
    Delete "${ICON}"
!macroend

!macro RefuseUnlessAllowed
    ${If} $Scope == machine
        UserInfo::GetAccountType
        Pop $0
        ${If} $0 != Admin
            !insertmacro Refuse "$(NotAdministrator)"
        ${EndIf}
    ${EndIf}
!macroend

Function .onInit
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /ALLUSERS $1
    ${If} ${Errors}
        StrCpy $Scope user
        StrCpy $1 "$LOCALAPPDATA\Programs\Stress Tutor"
    ${Else}
        ; AppLocker's default rules let programs run only from here.
        StrCpy $Scope machine
        StrCpy $1 "$PROGRAMFILES64\Stress Tutor"
        SetShellVarContext all
    ${EndIf}
    ${IfThen} $INSTDIR == "" ${|} ReadRegStr $INSTDIR SHCTX "${UNINSTALL_KEY}" InstallLocation ${|}
    ${IfThen} $INSTDIR == "" ${|} StrCpy $INSTDIR $1 ${|}
FunctionEnd

Function un.onInit
    StrCpy $Scope user
    ReadRegStr $0 HKLM "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        StrCpy $Scope machine
        SetShellVarContext all
    ${EndIf}
FunctionEnd

Section
    !insertmacro RefuseUnlessAllowed
    ; Folders are removed whole, so they must be ours.
    ${DirState} "$INSTDIR" $0
    ${If} $0 == 1
    ${AndIfNot} ${FileExists} "$INSTDIR\uninstall-stress-tutor.exe"
        !insertmacro Refuse "$(Occupied)"
    ${EndIf}
    !insertmacro RefuseIfRunning
    !insertmacro RemoveProgram

    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\uninstall-stress-tutor.exe"
    File /r "${SOURCE}/*"
    CreateShortcut "$SMPROGRAMS\Stress Tutor.lnk" "${WINDOW}" "${ARGUMENTS}" "${ICON}"
    !insertmacro UserPath add

    !macro FileType EXTENSION NAME
        WriteRegStr SHCTX "Software\Classes\.${EXTENSION}" "" "StressTutor.${EXTENSION}"
        WriteRegStr SHCTX "Software\Classes\StressTutor.${EXTENSION}" "" "Stress Tutor ${NAME}"
        WriteRegStr SHCTX "Software\Classes\StressTutor.${EXTENSION}\DefaultIcon" "" "${ICON}"
        WriteRegStr SHCTX "Software\Classes\StressTutor.${EXTENSION}\shell\open" FriendlyAppName "Stress Tutor"
        WriteRegStr SHCTX "Software\Classes\StressTutor.${EXTENSION}\shell\open\command" "" \
            '"${WINDOW}" ${ARGUMENTS} "%1"'
    !macroend
    !include "${FILE_TYPES}"
    !macroundef FileType
    ${RefreshShellIcons}

    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayName "Stress Tutor"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayIcon "${ICON}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-stress-tutor.exe"'
    WriteRegStr SHCTX "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall-stress-tutor.exe" /S'
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RefuseUnlessAllowed
    !insertmacro RefuseIfRunning
    !insertmacro UserPath remove
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall-stress-tutor.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Stress Tutor.lnk"

    !macro FileType EXTENSION NAME
        DeleteRegKey SHCTX "Software\Classes\.${EXTENSION}"
        DeleteRegKey SHCTX "Software\Classes\StressTutor.${EXTENSION}"
    !macroend
    !include "${FILE_TYPES}"
    ${RefreshShellIcons}
    DeleteRegKey SHCTX "${UNINSTALL_KEY}"
SectionEnd
