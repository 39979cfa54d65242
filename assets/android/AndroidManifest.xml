<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.gemfall">
  <uses-feature android:glEsVersion="0x00020000" android:required="true" />
  <uses-feature android:name="android.hardware.touchscreen" android:required="false" />

  <application
    android:label="Gemfall"
    android:icon="@mipmap/icon"
    android:theme="@style/Game"
    android:appCategory="game"
    android:enableOnBackInvokedCallback="true"
    android:extractNativeLibs="false">
    <!-- The library cannot start twice in one process, so there is one activity, and no change recreates it. -->
    <activity
      android:name=".GameActivity"
      android:exported="true"
      android:launchMode="singleTask"
      android:resizeableActivity="true"
      android:configChanges="colorMode|density|fontScale|fontWeightAdjustment|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
  </application>
</manifest>
