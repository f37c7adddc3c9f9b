# Runs $env:PASTED, stopping at the first program that fails. See powershell.py.
$ErrorActionPreference = 'Stop'

$tokens = $null
$null = [Management.Automation.Language.Parser]::ParseInput($env:PASTED, [ref]$tokens, [ref]$null)
$newInPowerShell7 = 'AndAnd', 'OrOr', 'QuestionMark', 'QuestionQuestion', 'QuestionQuestionEquals',
    'QuestionDot', 'QuestionLBracket'
foreach ($token in $tokens | Where-Object Kind -in $newInPowerShell7) {
    throw "Windows PowerShell 5.1 has no $($token.Text)"
}

function global:Invoke-Wine {
    $env:TYPED | & $env:WINE @args
    if ($LASTEXITCODE) { exit $LASTEXITCODE }
}

function py { Invoke-Wine $env:WINDOWS_PYTHON @args }

$ExecutionContext.InvokeCommand.CommandNotFoundAction = {
    param($name, $lookup)
    if (Test-Path "$name.exe") {
        $program = (Resolve-Path "$name.exe").Path
        $lookup.CommandScriptBlock = { Invoke-Wine $program @args }.GetNewClosure()
    }
}

Invoke-Expression $env:PASTED
