package app.gemfall;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.DialogInterface;
import android.text.InputFilter;
import android.text.InputType;
import android.view.KeyEvent;
import android.view.WindowManager;
import android.view.inputmethod.EditorInfo;
import android.widget.EditText;
import android.widget.FrameLayout;
import android.widget.TextView;

/** Asks for a line of text in the system's own dialog, so that every keyboard works as it does in other apps. */
final class LineDialog implements Runnable, DialogInterface.OnClickListener, TextView.OnEditorActionListener {
    private static final int MARGIN_DP = 20;
    /** The game goes on taking taps until the dialog's window is up, and a double tap asks twice. */
    private static AlertDialog dialog;

    private final Activity activity;
    private final String question;
    private final String text;
    private final int mostLetters;
    private final boolean isNumber;
    private EditText field;

    private static native void lineTyped(String text);

    LineDialog(Activity activity, String question, String text, int mostLetters, boolean isNumber) {
        this.activity = activity;
        this.question = question;
        this.text = text;
        this.mostLetters = mostLetters;
        this.isNumber = isNumber;
    }

    public void run() {
        // Showing a dialog over an activity that is ending throws.
        if (activity.isFinishing() || (dialog != null && dialog.isShowing())) return;
        AlertDialog.Builder builder = new AlertDialog.Builder(activity, android.R.style.Theme_DeviceDefault_Dialog_Alert);
        field = new EditText(builder.getContext());
        field.setInputType(isNumber ? InputType.TYPE_CLASS_NUMBER
            : InputType.TYPE_CLASS_TEXT | InputType.TYPE_TEXT_FLAG_CAP_SENTENCES);
        field.setImeOptions(EditorInfo.IME_ACTION_DONE);
        field.setFilters(new InputFilter[] { new InputFilter.LengthFilter(mostLetters) });
        field.setText(text);
        field.setSelectAllOnFocus(true);
        field.setOnEditorActionListener(this);
        // A dialog gives its own view no margin.
        int margin = Math.round(MARGIN_DP * activity.getResources().getDisplayMetrics().density);
        FrameLayout frame = new FrameLayout(builder.getContext());
        frame.setPadding(margin, 0, margin, 0);
        frame.addView(field);
        dialog = builder.setTitle(question).setView(frame)
            .setPositiveButton(android.R.string.ok, this).setNegativeButton(android.R.string.cancel, null).create();
        dialog.getWindow().setSoftInputMode(WindowManager.LayoutParams.SOFT_INPUT_STATE_ALWAYS_VISIBLE);
        dialog.show();
        field.requestFocus();
    }

    public void onClick(DialogInterface source, int button) {
        lineTyped(field.getText().toString());
    }

    /** The keyboard's Done key. */
    public boolean onEditorAction(TextView source, int action, KeyEvent event) {
        if (dialog.isShowing()) onClick(dialog, DialogInterface.BUTTON_POSITIVE);
        dialog.dismiss();
        return true;
    }
}
