; Runs "porchlight desktop VERB" with no window. Leaves its exit code in $0, and in $1 what to open or what went wrong.
!macro Desktop VERB
  InitPluginsDir
  Delete "$PLUGINSDIR\report"
  nsExec::Exec '"$INSTDIR\node.exe" "$INSTDIR\dist\porchlight.js" desktop ${VERB} "$PLUGINSDIR\report"'
  Pop $0
  StrCpy $1 "${didNotRun}"
  ${If} ${FileExists} "$PLUGINSDIR\report"
    FileOpen $2 "$PLUGINSDIR\report" r
    FileReadUTF16LE $2 $1
    FileClose $2
  ${EndIf}
!macroend

!macro Fail MESSAGE
  MessageBox MB_OK|MB_ICONEXCLAMATION "${MESSAGE}" /SD IDOK
  SetErrorLevel 2
  Abort
!macroend

!macro DesktopOrFail VERB
  !insertmacro Desktop ${VERB}
  ${If} $0 != 0
    !insertmacro Fail $1
  ${EndIf}
!macroend
