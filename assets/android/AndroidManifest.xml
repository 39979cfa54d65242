<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.gemfall">
  <!-- The shaders need only version 2, but miniquad calls for vertex arrays and instanced drawing. -->
  <uses-feature android:glEsVersion="0x00030000" android:required="true" />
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
      android:configChanges="@integer/every_change">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
      <intent-filter>
        <action android:name="android.intent.action.SEND" />
        <category android:name="android.intent.category.DEFAULT" />
        <data android:mimeType="text/plain" />
      </intent-filter>
    </activity>
  </application>
</manifest>
