; scripts/windows/installer.ts defines VERSION, OUTPUT and BUILD. That folder holds the files, the icon and the words.
Target amd64-unicode
Name Porchlight
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Porchlight
VIAddVersionKey FileDescription Porchlight
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright MIT

!include LogicLib.nsh
!include FileFunc.nsh
!include "${BUILD}/words.nsh"
!include run.nsh
