<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="108dp" android:height="108dp" android:viewportWidth="812" android:viewportHeight="812">
  <group android:translateX="408" android:translateY="396" android:rotation="9">
    <path android:strokeColor="#fff" android:strokeWidth="20" android:strokeLineJoin="round"
      android:pathData="M-92,-126H92L168,-36 0,164 -168,-36ZM-168,-36H168M-92,-126 -74,-36 0,-126 74,-36 92,-126M-74,-36 0,164 74,-36" />
  </group>
</vector>
