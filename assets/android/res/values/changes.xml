<?xml version="1.0" encoding="utf-8"?>
<resources>
  <!-- Every bit of configChanges. A list of names would leave out whatever the next Android adds, as it once left out
       assetsPaths (a new wallpaper or navigation mode) and grammaticalGender. -->
  <integer name="every_change">0xffffffff</integer>
</resources>
