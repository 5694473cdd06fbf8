; The installer's one question. With /S, /PARENT or /CHILD answers it.
Var IsUpgrade
Var ParentChoice
Var ChildChoice

!macro Choose ROLE
  ${If} ${ROLE} != 1
    StrCpy ${ROLE} 1
    StrCpy $IsUpgrade ""
  ${EndIf}
!macroend

!macro ChooseByFlag FLAG ROLE
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 ${FLAG} $1
  ${IfNot} ${Errors}
    !insertmacro Choose ${ROLE}
  ${EndIf}
!macroend

Function .onInit
  !insertmacro ReadRoles
  StrCpy $IsUpgrade 1
  !insertmacro ChooseByFlag /PARENT $IsParent
  !insertmacro ChooseByFlag /CHILD $IsChild
  ${If} ${Silent}
  ${AndIf} "$IsParent$IsChild" == ""
    !insertmacro Fail "${needsRole}"
  ${EndIf}
FunctionEnd

Function AskWhose
  !insertmacro MUI_HEADER_TEXT "${whose}" "${whoseHint}"
  nsDialogs::Create 1018
  Pop $0
  ${NSD_CreateFirstRadioButton} 0 0 100% 12u "${parent}"
  Pop $ParentChoice
  ${NSD_CreateAdditionalRadioButton} 0 62u 100% 12u "${child}"
  Pop $ChildChoice
  ${NSD_CreateLabel} 12u 14u -12u 42u "${parentHint}"
  Pop $0
  ${NSD_CreateLabel} 12u 76u -12u 42u "${childHint}"
  Pop $0
  ${If} $IsParent == 1
    ${NSD_Check} $ParentChoice
  ${ElseIf} $IsChild == 1
    ${NSD_Check} $ChildChoice
  ${EndIf}
  nsDialogs::Show
FunctionEnd

Function ReadWhose
  ${NSD_GetState} $ParentChoice $0
  ${NSD_GetState} $ChildChoice $1
  ${If} $0 == ${BST_CHECKED}
    !insertmacro Choose $IsParent
  ${ElseIf} $1 == ${BST_CHECKED}
    !insertmacro Choose $IsChild
  ${Else}
    MessageBox MB_OK "${needsRole}"
    Abort
  ${EndIf}
FunctionEnd
