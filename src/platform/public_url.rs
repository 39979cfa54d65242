//! The site that the desktop's and Android's shared games link to, when the build names one.

/// A wrong `GEMFALL_PUBLIC_URL` stops the build, and not a player's link.
pub const PUBLIC_URL: Option<&str> = match option_env!("GEMFALL_PUBLIC_URL") {
    Some(url) if !url.is_empty() => {
        assert!(
            is_page_address(url),
            "GEMFALL_PUBLIC_URL must start with https:// or http://, and have no space, ? or #"
        );
        Some(url)
    }
    _ => None,
};

/// Whether `?replay=CODE` can be added to it.
const fn is_page_address(url: &str) -> bool {
    let ([b'h', b't', b't', b'p', b's', b':', b'/', b'/', rest @ ..]
    | [b'h', b't', b't', b'p', b':', b'/', b'/', rest @ ..]) = url.as_bytes()
    else {
        return false;
    };
    let mut index = 0;
    while index < rest.len() && !matches!(rest[index], 0..=b' ' | b'?' | b'#') {
        index += 1;
    }
    index > 0 && index == rest.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_page_without_a_query_will_do() {
        assert!(["https://example.org/gemfall/", "http://127.0.0.1:8000"].into_iter().all(is_page_address));
        let wrong =
            ["example.org", "https://", "https://example.org/?a=1", "https://example.org/#a", "https://a b"];
        assert!(!wrong.into_iter().any(is_page_address));
    }
}
