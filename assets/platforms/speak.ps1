try {
    $ErrorActionPreference = 'Stop';
    Add-Type -AssemblyName System.Speech;
    $speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer;
    $voice = $speaker.GetInstalledVoices() | Where-Object { $_.Enabled -and $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $env:GRIDSTEP_LANG } | Select-Object -First 1;
    if (-not $voice) { throw ('Windows has no voice for the language ' + $env:GRIDSTEP_LANG) };
    $speaker.SelectVoice($voice.VoiceInfo.Name);
    $speaker.SetOutputToWaveFile($env:GRIDSTEP_OUT);
    $reader = New-Object System.IO.StreamReader([Console]::OpenStandardInput(), [System.Text.Encoding]::UTF8);
    $speaker.Speak($reader.ReadToEnd());
    $speaker.Dispose();
} catch {
    [Console]::Error.WriteLine($_.Exception.Message);
    exit 1;
}
