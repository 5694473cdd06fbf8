; The hub's data is kept unless its box is ticked, or /DELETEDATA is given.
Var DeletesData
Var DeleteChoice

UninstPage custom un.Ask un.ReadAnswer
!insertmacro MUI_UNPAGE_INSTFILES

Function un.onInit
  !insertmacro ReadRoles
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /DELETEDATA $1
  ${IfNot} ${Errors}
    StrCpy $DeletesData ${BST_CHECKED}
  ${EndIf}
FunctionEnd

Function un.Ask
  !insertmacro MUI_HEADER_TEXT "${uninstall}" "${uninstallHint}"
  nsDialogs::Create 1018
  Pop $0
  StrCpy $1 0
  ${If} $IsParent == 1
    ${NSD_CreateLabel} 0 0 100% 24u "${uninstallHub}"
    Pop $0
    ${NSD_CreateCheckbox} 0 28u 100% 12u "${deleteData}"
    Pop $DeleteChoice
    ${NSD_SetState} $DeleteChoice $DeletesData
    StrCpy $1 60u
  ${EndIf}
  ${If} $IsChild == 1
    ${NSD_CreateLabel} 0 $1 100% 36u "${uninstallChild}"
    Pop $0
  ${EndIf}
  nsDialogs::Show
FunctionEnd

Function un.ReadAnswer
  ${If} $IsParent == 1
    ${NSD_GetState} $DeleteChoice $DeletesData
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro Desktop stop
  ${If} $IsChild == 1
    !insertmacro Desktop remove-companion
  ${EndIf}
  DeleteRegValue HKCU "${RUN_KEY}" Porchlight
  RMDir /r "${MENU}"

  ; By name, in case the folder holds anything of the family's.
  !insertmacro RemoveProgram
  RMDir /r "$INSTDIR\dist"
  RMDir /r "$INSTDIR\extension"
  RMDir /r "$INSTDIR\licenses"
  RMDir /r "$INSTDIR\release"
  Delete "$INSTDIR\porchlight.cmd"
  Delete "$INSTDIR\porchlight-start.exe"
  Delete "$INSTDIR\steps.html"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR

  ${If} $DeletesData == ${BST_CHECKED}
    RMDir /r "$LOCALAPPDATA\porchlight\Data"
    RMDir "$LOCALAPPDATA\porchlight"
  ${EndIf}
  DeleteRegKey HKCU "${APP_KEY}"
SectionEnd
