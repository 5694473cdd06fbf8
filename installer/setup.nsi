!include common.nsh
!define MUI_ICON "${BUILD}/porchlight.ico"
!define MUI_UNICON "${BUILD}/porchlight.ico"
!include MUI2.nsh

!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Porchlight"
!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\Run"
!define MENU "$SMPROGRAMS\Porchlight"

InstallDir "$LOCALAPPDATA\Programs\Porchlight"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation
SetCompressor zlib
AllowSkipFiles off
BrandingText "Porchlight ${VERSION}"

; Each is 1 or empty. An account may be both, and an upgrade keeps what it was.
Var IsParent
Var IsChild

!macro ReadRoles
  ReadRegStr $IsParent HKCU "${APP_KEY}" Parent
  ReadRegStr $IsChild HKCU "${APP_KEY}" Child
!macroend

; An open browser keeps the companion's node.exe running. Windows won't delete a running program, but lets it move.
!macro RemoveProgram
  ${If} ${FileExists} "$INSTDIR\node.exe"
    GetTempFileName $0
    Delete $0
    Rename "$INSTDIR\node.exe" $0
    Delete $0
    RMDir /r "$INSTDIR\dist"
  ${EndIf}
!macroend

!include whose.nsh
Page custom AskWhose ReadWhose
!insertmacro MUI_PAGE_INSTFILES
!include uninstall.nsh
!insertmacro Languages MUI_LANGUAGE

!macro Shortcut NAME PROGRAM ARGUMENTS
  CreateShortcut "${MENU}\${NAME}.lnk" "${PROGRAM}" `${ARGUMENTS}` "$INSTDIR\uninstall.exe"
!macroend

Section
  SetAutoClose true
  ${If} ${FileExists} "$INSTDIR\dist\porchlight.js"
    ; A broken install can't answer, and this is how it gets repaired.
    !insertmacro Desktop stop
  ${EndIf}
  !insertmacro RemoveProgram

  ClearErrors
  SetOutPath $INSTDIR
  File /r "${BUILD}/files/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ${If} ${Errors}
    !insertmacro Fail "${notCopied}"
  ${EndIf}

  WriteRegStr HKCU "${APP_KEY}" DisplayName Porchlight
  WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" DisplayIcon "$INSTDIR\uninstall.exe"
  WriteRegStr HKCU "${APP_KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
  WriteRegStr HKCU "${APP_KEY}" Parent $IsParent
  WriteRegStr HKCU "${APP_KEY}" Child $IsChild

  ; Shortcuts start in this folder. A program that ran in $INSTDIR would keep it from being removed.
  SetOutPath $PROFILE
  CreateDirectory "${MENU}"
  !insertmacro Shortcut "${menuPrompt}" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR;%PATH%"'
  ${If} $IsChild == 1
    Call InstallForChild
  ${EndIf}
  ${If} $IsParent == 1
    Call InstallForParent
  ${EndIf}
  ${If} $IsUpgrade == 1
    MessageBox MB_OK|MB_ICONINFORMATION "${upgraded}" /SD IDOK
  ${EndIf}
SectionEnd

Function InstallForParent
  CreateDirectory "$INSTDIR\release"
  ${If} $EXEDIR != "$INSTDIR\release"
    CopyFiles /SILENT $EXEPATH "$INSTDIR\release\porchlight-setup.exe"
  ${EndIf}
  WriteRegStr HKCU "${RUN_KEY}" Porchlight '"$INSTDIR\porchlight-start.exe"'
  !insertmacro Shortcut "${menuDashboard}" "$INSTDIR\porchlight-start.exe" /OPEN
  !insertmacro Shortcut "${menuPassword}" "$INSTDIR\node.exe" '"$INSTDIR\dist\porchlight.js" desktop reset-password'
  !insertmacro Shortcut "${menuBackup}" "$INSTDIR\node.exe" '"$INSTDIR\dist\porchlight.js" desktop backup'
  !insertmacro Shortcut "${menuRestore}" "$INSTDIR\node.exe" '"$INSTDIR\dist\porchlight.js" desktop restore'
  !insertmacro DesktopOrFail start
  Call OpenResult
FunctionEnd

Function InstallForChild
  ; Over the old files, which a browser that is open still uses.
  SetOutPath "$INSTDIR\extension"
  File /r "${BUILD}/files/dist/extension/*"
  SetOutPath $PROFILE
  !insertmacro DesktopOrFail add-companion
  !insertmacro Shortcut "${menuSteps}" $1 ""
  Call OpenResult
FunctionEnd

Function OpenResult
  ${IfNot} ${Silent}
  ${AndIf} $IsUpgrade != 1
    ExecShell open $1
  ${EndIf}
FunctionEnd
