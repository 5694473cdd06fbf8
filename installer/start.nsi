; Starts the hub if it isn't running, and with /OPEN opens the dashboard. Started directly, node.exe would show a console.
!include common.nsh
Icon "${BUILD}/porchlight.ico"
SilentInstall silent

!macro LoadLanguage NAME
  LoadLanguageFile "${NSISDIR}/Contrib/Language files/${NAME}.nlf"
!macroend
!insertmacro Languages LoadLanguage

Section
  StrCpy $INSTDIR $EXEDIR
  !insertmacro Desktop start
  ${GetParameters} $2
  ${If} $0 != 0
    MessageBox MB_OK|MB_ICONEXCLAMATION $1
    SetErrorLevel 2
  ${ElseIf} $2 == "/OPEN"
    ExecShell open $1
  ${EndIf}
SectionEnd
