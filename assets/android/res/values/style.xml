<?xml version="1.0" encoding="utf-8"?>
<resources>
  <color name="night">#17103a</color>
  <color name="icon_plate">#241659</color>
  <style name="Game" parent="@android:style/Theme.Material.NoActionBar">
    <item name="android:windowBackground">@color/night</item>
    <item name="android:statusBarColor">@android:color/transparent</item>
    <item name="android:navigationBarColor">@android:color/transparent</item>
    <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
    <!-- Otherwise a key press would dim the whole game, to show that it has the focus. -->
    <item name="android:defaultFocusHighlightEnabled">false</item>
  </style>
</resources>
